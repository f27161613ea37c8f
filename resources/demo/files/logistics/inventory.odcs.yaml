apiVersion: v3.1.0
kind: DataContract
id: logistics.inventory
name: Inventory
version: 1.0.0
status: active
domain: logistics
tags: [stock]

description:
  purpose: How many pieces of each article lie in each warehouse.
  usage: For availability in the shop and for reordering.

servers:
  - server: sample
    type: local
    format: csv
    path: data/inventory.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: logistics

schema:
  - name: inventory
    id: inventory
    physicalType: table
    description: Each row is one article in one warehouse.
    dataGranularityDescription: one article in one warehouse
    properties:
      - name: warehouse
        id: warehouse
        logicalType: string
        physicalType: varchar(20)
        description: The warehouse.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects: []
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [north, south]
            mustBe: 0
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
          - catalog.products.products.sku
      - name: on_hand
        id: on_hand
        logicalType: integer
        physicalType: integer
        description: The pieces on the shelf.
        required: true
        classification: internal
        transformSourceObjects: []
        logicalTypeOptions:
          minimum: 0
      - name: reserved
        id: reserved
        logicalType: integer
        physicalType: integer
        description: The pieces promised to open orders.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.order_events.order_events.lines[].qty
        transformLogic: sum(qty)
        logicalTypeOptions:
          minimum: 0
      - name: counted_at
        id: counted_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the figures were taken.
        required: true
        classification: internal
        transformSourceObjects: []
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0
      - name: No more reserved than there is
        type: sql
        dimension: consistency
        query: SELECT count(*) FROM {object} WHERE reserved > on_hand
        mustBe: 0

slaProperties:
  - property: latency
    value: 2
    unit: d
    element: inventory.counted_at
  - property: availability
    value: 99.5
    unit: percent

team:
  name: Logistics data team
  members:
    - username: logistics-data@example.com
      role: owner
    - username: logistics-oncall@example.com
      role: on call

support:
  - channel: "#logistics-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/logistics-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:logistics-data@example.com
