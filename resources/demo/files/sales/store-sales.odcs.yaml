apiVersion: v3.1.0
kind: DataContract
id: sales.store_sales
name: Store sales
version: 1.0.0
status: active
domain: sales
tags: [revenue]

description:
  purpose: Till totals of the stores, by day.
  usage: For comparing stores, and for total revenue together with sales.orders.
  limitations: Single purchases are not available.

servers:
  - server: sample
    type: local
    format: csv
    path: data/store_sales.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: sales

schema:
  - name: store_sales
    id: store_sales
    physicalType: table
    description: Each row is one store and day.
    dataGranularityDescription: one store and day
    properties:
      - name: store_id
        id: store_id
        logicalType: string
        physicalType: varchar(20)
        description: The store.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
      - name: sales_date
        id: sales_date
        logicalType: date
        physicalType: date
        description: The trading day.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
      - name: takings
        id: takings
        logicalType: number
        physicalType: decimal(12,2)
        description: The day's takings in euros, tax included.
        required: true
        logicalTypeOptions:
          minimum: 0
      - name: receipts
        id: receipts
        logicalType: integer
        physicalType: integer
        description: The number of purchases.
        required: true
        logicalTypeOptions:
          minimum: 0
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 2
    unit: d
    element: store_sales.sales_date
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: store_sales.sales_date

team:
  name: Sales data team
  members:
    - username: sales-data@example.com
      role: owner
    - username: sales-oncall@example.com
      role: on call

support:
  - channel: "#sales-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/sales-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:sales-data@example.com
