apiVersion: v3.1.0
kind: DataContract
id: logistics.shipments
name: Shipments
version: 1.0.0
status: active
domain: logistics
tags: [fulfilment]

description:
  purpose: Every parcel that leaves a warehouse, with its carrier and delivery time.
  usage: For tracking, delivery promises and carrier contracts.
  limitations: Carriers report deliveries up to a day late.

servers:
  - server: sample
    type: local
    format: csv
    path: data/shipments.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: logistics

schema:
  - name: shipments
    id: shipments
    physicalType: table
    description: Each row is one parcel.
    dataGranularityDescription: one parcel
    properties:
      - name: shipment_id
        id: shipment_id
        logicalType: string
        physicalType: varchar(20)
        description: The number on the parcel's label.
        required: true
        primaryKey: true
        classification: internal
        transformSourceObjects: []
        logicalTypeOptions:
          pattern: '^SHP-[0-9]{5}$'
      - name: order_id
        id: order_id
        logicalType: string
        physicalType: varchar(20)
        description: The order that is being delivered.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.order_id
      - name: carrier
        id: carrier
        logicalType: string
        physicalType: varchar(20)
        description: Who transports the parcel.
        required: true
        classification: internal
        transformSourceObjects: []
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [post, express, freight]
            mustBe: 0
      - name: destination
        id: destination
        logicalType: string
        physicalType: char(2)
        description: The country that it goes to.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.ship_country
      - name: weight_grams
        id: weight_grams
        logicalType: integer
        physicalType: integer
        description: The weight of the parcel.
        required: true
        classification: internal
        transformSourceObjects:
          - catalog.products.products.weight_grams
          - sales.orders.order_lines.quantity
        transformLogic: sum(weight_grams * quantity)
        logicalTypeOptions:
          minimum: 1
          maximum: 31500
      - name: shipped_at
        id: shipped_at
        logicalType: timestamp
        physicalType: timestamp
        description: When it left the warehouse.
        required: true
        classification: internal
        transformSourceObjects: []
      - name: delivered_at
        id: delivered_at
        logicalType: timestamp
        physicalType: timestamp
        description: When it was handed over; empty while it travels.
        classification: internal
        transformSourceObjects: []
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0
      - name: Delivered after it was shipped
        type: sql
        dimension: consistency
        query: SELECT count(*) FROM {object} WHERE delivered_at < shipped_at
        mustBe: 0

slaProperties:
  - property: latency
    value: 24
    unit: h
    element: shipments.shipped_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 3
    unit: y
    element: shipments.shipped_at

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
