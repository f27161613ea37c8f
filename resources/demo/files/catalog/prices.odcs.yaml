apiVersion: v3.1.0
kind: DataContract
id: catalog.prices
name: Prices
version: 1.0.0
status: active
domain: catalog
tags: [pricing]

description:
  purpose: The list price and purchase cost of each article over time.
  usage: For margins, and for showing the lowest price of the last 30 days.
  limitations: Vouchers and personal discounts are not reflected.

servers:
  - server: sample
    type: local
    format: csv
    path: data/prices.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: catalog

schema:
  - name: prices
    id: prices
    physicalType: table
    description: Each row is one article and day from which a price applies.
    dataGranularityDescription: one article and day from which a price applies
    properties:
      - name: sku
        id: sku
        logicalType: string
        physicalType: varchar(20)
        description: The article.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        relationships:
          - to: catalog/products-v2.odcs.yaml#/schema/products/properties/sku
      - name: valid_from
        id: valid_from
        logicalType: date
        physicalType: date
        description: The first day of this price.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
      - name: list_price
        id: list_price
        logicalType: number
        physicalType: decimal(12,2)
        description: The shelf price in euros, tax included.
        required: true
        classification: public
        logicalTypeOptions:
          minimum: 0
      - name: unit_cost
        id: unit_cost
        logicalType: number
        physicalType: decimal(12,2)
        description: What one piece costs us, in euros.
        required: true
        classification: confidential
        logicalTypeOptions:
          minimum: 0
      - name: updated_at
        id: updated_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the price was entered.
        required: true
        classification: internal
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0
      - name: Nothing is listed below cost
        type: sql
        dimension: accuracy
        query: SELECT count(*) FROM {object} WHERE list_price < unit_cost
        mustBe: 0

slaProperties:
  - property: latency
    value: 1
    unit: d
    element: prices.updated_at
  - property: availability
    value: 99.5
    unit: percent

team:
  name: Catalog data team
  members:
    - username: catalog-data@example.com
      role: owner
    - username: catalog-oncall@example.com
      role: on call

support:
  - channel: "#catalog-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/catalog-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:catalog-data@example.com
