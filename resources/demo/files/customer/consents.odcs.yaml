apiVersion: v3.1.0
kind: DataContract
id: customer.consents
name: Marketing consents
version: 1.0.0
status: active
domain: customer
tags: [gdpr]

description:
  purpose: What each customer has agreed to be contacted about, and through which channel.
  usage: Check it before every mailing; a withdrawal counts from the moment it was given.
  limitations: It holds the current answer only, not the history that an audit needs.

servers:
  - server: sample
    type: local
    format: csv
    path: data/consents.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: customer

schema:
  - name: consents
    id: consents
    physicalType: table
    description: Each row is one customer and channel.
    dataGranularityDescription: one customer and channel
    properties:
      - name: customer_id
        id: customer_id
        logicalType: string
        physicalType: varchar(20)
        description: The customer who answered.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        relationships:
          - to: customer/customers.odcs.yaml#/schema/customers/properties/customer_id
      - name: channel
        id: channel
        logicalType: string
        physicalType: varchar(20)
        description: The way of making contact.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [email, sms, post]
            mustBe: 0
      - name: granted
        id: granted
        logicalType: boolean
        physicalType: boolean
        description: Whether contact through this channel is allowed.
        required: true
        classification: internal
      - name: answered_at
        id: answered_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the customer last gave or withdrew consent.
        required: true
        classification: internal
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 4
    unit: h
    element: consents.answered_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: consents.answered_at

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
