apiVersion: v3.1.0
kind: DataContract
id: finance.product_margins
name: Product margins
version: 1.0.0
status: active
domain: finance
tags: [pricing]

description:
  purpose: What each article earns after its purchase cost.
  usage: For deciding on range and prices.
  limitations: Shipping and storage costs are not allocated.

servers:
  - server: sample
    type: local
    format: csv
    path: data/product_margins.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: finance

schema:
  - name: product_margins
    id: product_margins
    physicalType: table
    description: Each row is one article and month.
    dataGranularityDescription: one article and month
    properties:
      - name: month
        id: month
        logicalType: date
        physicalType: date
        description: The first day of the month.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.ordered_at
        transformLogic: date_trunc('month', ordered_at)
      - name: sku
        id: sku
        logicalType: string
        physicalType: varchar(20)
        description: The article.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        transformSourceObjects:
          - sales.orders.order_lines.sku
      - name: category
        id: category
        logicalType: string
        physicalType: varchar(20)
        description: The article's department.
        required: true
        classification: internal
        transformSourceObjects:
          - catalog.products.products.category
      - name: margin
        id: margin
        logicalType: number
        physicalType: decimal(12,2)
        description: Sales minus purchase cost, in euros.
        required: true
        classification: confidential
        transformSourceObjects:
          - sales.orders.order_lines.unit_price
          - sales.orders.order_lines.quantity
          - catalog.prices.prices.unit_cost
        transformLogic: sum((unit_price - unit_cost) * quantity)
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 35
    unit: d
    element: product_margins.month
  - property: availability
    value: 99.5
    unit: percent

team:
  name: Finance data team
  members:
    - username: finance-data@example.com
      role: owner
    - username: finance-oncall@example.com
      role: on call

support:
  - channel: "#finance-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/finance-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:finance-data@example.com
