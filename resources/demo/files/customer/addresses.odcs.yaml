apiVersion: v3.1.0
kind: DataContract
id: customer.addresses
name: Delivery addresses
version: 1.0.0
status: active
domain: customer
tags: [master-data, gdpr]

description:
  purpose: The addresses that customers have saved for delivery.
  usage: For delivering parcels and planning routes.
  limitations: Not for marketing. Addresses are not verified.

servers:
  - server: sample
    type: local
    format: csv
    path: data/addresses.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: customer

schema:
  - name: addresses
    id: addresses
    physicalType: table
    description: Each row is one saved address.
    dataGranularityDescription: one saved address
    properties:
      - name: address_id
        id: address_id
        logicalType: string
        physicalType: varchar(20)
        description: Identifies the address.
        required: true
        primaryKey: true
        classification: internal
      - name: customer_id
        id: customer_id
        logicalType: string
        physicalType: varchar(20)
        description: The customer who saved it.
        required: true
        classification: internal
        relationships:
          - to: customer/customers.odcs.yaml#/schema/customers/properties/customer_id
      - name: street
        id: street
        logicalType: string
        physicalType: varchar(120)
        description: Street and house number.
        required: true
        classification: personal
      - name: postcode
        id: postcode
        logicalType: string
        physicalType: varchar(20)
        description: The postcode, with leading zeros kept.
        required: true
        classification: personal
      - name: country
        id: country
        logicalType: string
        physicalType: char(2)
        description: The country, as an ISO 3166 code.
        required: true
        classification: internal
      - name: updated_at
        id: updated_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the address last changed.
        required: true
        classification: internal
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 1
    unit: d
    element: addresses.updated_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 3
    unit: y
    element: addresses.updated_at

team:
  name: Customer data team
  members:
    - username: customer-data@example.com
      role: owner
    - username: customer-oncall@example.com
      role: on call

support:
  - channel: "#customer-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/customer-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:customer-data@example.com
