apiVersion: v3.1.0
kind: DataContract
id: customer.customers
name: Customers
version: 1.0.0
status: active
domain: customer
tags: [master-data, gdpr]

description:
  purpose: Everyone who has an account in the web shop or a loyalty card.
  usage: Join on customer_id. Contact a customer only where customer.consents allows it.
  limitations: Guest checkouts have no row here. Erased customers disappear within 30 days.

servers:
  - server: sample
    type: local
    format: csv
    path: data/customers.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: customer

schema:
  - name: customers
    id: customers
    physicalType: table
    description: Each row is one customer account.
    dataGranularityDescription: one customer account
    properties:
      - name: customer_id
        id: customer_id
        logicalType: string
        physicalType: varchar(20)
        description: The account number. It is never reused.
        required: true
        primaryKey: true
        classification: internal
        examples: [C00017]
        logicalTypeOptions:
          pattern: '^C[0-9]{5}$'
      - name: email
        id: email
        logicalType: string
        physicalType: varchar(120)
        description: The address that the customer signs in with.
        classification: restricted
        logicalTypeOptions:
          format: email
        quality:
          - metric: missingValues
            dimension: completeness
            mustBeLessThan: 10
            unit: percent
      - name: phone
        id: phone
        logicalType: string
        physicalType: varchar(20)
        description: A telephone number in whatever form the customer typed it.
        classification: personal
      - name: country
        id: country
        logicalType: string
        physicalType: char(2)
        description: The country of the billing address, as an ISO 3166 code.
        required: true
        classification: internal
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [DE, FR, NL, AT, SE, "NO"]
            mustBe: 0
      - name: segment
        id: segment
        logicalType: string
        physicalType: varchar(20)
        description: How often the customer bought in the last twelve months.
        required: true
        classification: internal
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [new, regular, loyal, dormant]
            mustBe: 0
      - name: signed_up_on
        id: signed_up_on
        logicalType: date
        physicalType: date
        description: The day on which the account was opened.
        required: true
        classification: internal
      - name: updated_at
        id: updated_at
        logicalType: timestamp
        physicalType: timestamp
        description: When any of these values last changed.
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
    element: customers.updated_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: customers.updated_at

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
