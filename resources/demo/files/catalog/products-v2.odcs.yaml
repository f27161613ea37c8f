apiVersion: v3.1.0
kind: DataContract
id: catalog.products
name: Products
version: 2.0.0
status: active
domain: catalog
tags: [master-data]

description:
  purpose: Every article that is or was on sale.
  usage: The reference for names, categories and weights.
  limitations: Marketplace articles of other sellers are not included.

servers:
  - server: sample
    type: local
    format: csv
    path: data/products.csv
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
        examples: [SKU-1004]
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
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [kitchen, garden, sports, toys]
            mustBe: 0
      - name: brand
        id: brand
        logicalType: string
        physicalType: varchar(120)
        description: The maker's brand; empty for our own articles.
        classification: public
      - name: weight_grams
        id: weight_grams
        logicalType: integer
        physicalType: integer
        description: The packed weight in whole grams.
        required: true
        classification: internal
        logicalTypeOptions:
          minimum: 1
      - name: updated_at
        id: updated_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the article last changed.
        required: true
        classification: internal
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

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
