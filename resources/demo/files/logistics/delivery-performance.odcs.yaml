apiVersion: v3.1.0
kind: DataContract
id: logistics.delivery_performance
name: Delivery performance
version: 1.0.0
status: active
domain: logistics
tags: [fulfilment]

description:
  purpose: How quickly each carrier delivers to each country.
  usage: For the delivery promise at checkout and for negotiating with carriers.

servers:
  - server: sample
    type: local
    format: csv
    path: data/delivery_performance.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: logistics

schema:
  - name: delivery_performance
    id: delivery_performance
    physicalType: table
    description: Each row is one week, carrier and country.
    dataGranularityDescription: one week, carrier and country
    properties:
      - name: week_start
        id: week_start
        logicalType: date
        physicalType: date
        description: The Monday of the week of shipping.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - logistics.shipments.shipments.shipped_at
        transformLogic: date_trunc('week', shipped_at)
      - name: carrier
        id: carrier
        logicalType: string
        physicalType: varchar(20)
        description: The carrier.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        transformSourceObjects:
          - logistics.shipments.shipments.carrier
      - name: destination
        id: destination
        logicalType: string
        physicalType: char(2)
        description: The country.
        required: true
        primaryKey: true
        primaryKeyPosition: 3
        classification: internal
        transformSourceObjects:
          - logistics.shipments.shipments.destination
      - name: median_hours
        id: median_hours
        logicalType: number
        physicalType: double
        description: Half of all parcels arrived within this time.
        required: true
        classification: internal
        transformSourceObjects:
          - logistics.shipments.shipments.shipped_at
          - logistics.shipments.shipments.delivered_at
        transformLogic: median(delivered_at - shipped_at)
        logicalTypeOptions:
          minimum: 0

slaProperties:
  - property: latency
    value: 8
    unit: d
    element: delivery_performance.week_start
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
