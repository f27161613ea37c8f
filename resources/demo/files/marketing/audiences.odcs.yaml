apiVersion: v3.1.0
kind: DataContract
id: marketing.audiences
name: Audiences
version: 1.0.0
status: active
domain: marketing
tags: [gdpr, campaigns]

description:
  purpose: The customers who may be contacted, grouped for campaigns.
  usage: Export it anew for every mailing.
  limitations: "Never keep a copy: consent can be withdrawn at any time."

servers:
  - server: sample
    type: local
    format: csv
    path: data/audiences.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: marketing

schema:
  - name: audiences
    id: audiences
    physicalType: table
    description: Each row is one customer who may be emailed.
    dataGranularityDescription: one customer who may be emailed
    properties:
      - name: customer_id
        id: customer_id
        logicalType: string
        physicalType: varchar(20)
        description: The customer.
        required: true
        primaryKey: true
        classification: internal
        transformSourceObjects:
          - customer.customers.customers.customer_id
      - name: email
        id: email
        logicalType: string
        physicalType: varchar(120)
        description: Where to write.
        required: true
        classification: personal
        transformSourceObjects:
          - customer.customers.customers.email
      - name: segment
        id: segment
        logicalType: string
        physicalType: varchar(20)
        description: How often the customer buys.
        required: true
        classification: internal
        transformSourceObjects:
          - customer.customers.customers.segment
      - name: may_email
        id: may_email
        logicalType: boolean
        physicalType: boolean
        description: Whether the customer has agreed to email.
        required: true
        classification: internal
        transformSourceObjects:
          - customer.consents.consents.granted
      - name: built_at
        id: built_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the audience was put together.
        required: true
        classification: internal
        transformSourceObjects: []
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 2
    unit: d
    element: audiences.built_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 1
    unit: y
    element: audiences.built_at

team:
  name: Marketing data team
  members:
    - username: marketing-data@example.com
      role: owner
    - username: marketing-oncall@example.com
      role: on call

support:
  - channel: "#marketing-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/marketing-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:marketing-data@example.com
