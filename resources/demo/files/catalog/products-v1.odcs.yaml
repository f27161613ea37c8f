apiVersion: v3.1.0
kind: DataContract
id: catalog.products
name: Products
version: 1.0.0
status: active
domain: catalog
tags: [master-data]

description:
  purpose: Every article that is or was on sale.
  usage: The reference for names and categories in all reporting.
  limitations: Move to version 2, which gives weights in grams.

servers:
  - server: sample
    type: local
    format: csv
    path: data/products_v1.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: catalog

schema:
  - name: products
    id: products
    physicalType: table
    description: Each row is one article.
    dataGranularityDescription: one article
    properties:
      - name: sku
        id: sku
        logicalType: string
        physicalType: varchar(20)
        description: The article number.
        required: true
        primaryKey: true
        classification: internal
        logicalTypeOptions:
          pattern: '^SKU-[0-9]{4}$'
      - name: title
        id: title
        logicalType: string
        physicalType: varchar(120)
        description: The name shown in the shop.
        required: true
        classification: public
      - name: category
        id: category
        logicalType: string
        physicalType: varchar(20)
        description: The department that the article is sold in.
        required: true
        classification: public
      - name: weight_kg
        id: weight_kg
        logicalType: number
        physicalType: double
        description: The packed weight in kilograms.
        classification: internal
        logicalTypeOptions:
          minimum: 0
      - name: updated_at
        id: updated_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the article last changed.
        required: true
        classification: internal

slaProperties:
  - property: latency
    value: 2
    unit: d
    element: products.updated_at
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
