apiVersion: v3.1.0
kind: DataContract
id: finance.invoices
name: Invoices
version: 1.0.0
status: active
domain: finance
tags: [revenue, audited]

description:
  purpose: The invoice issued for each paid order, split into net amount and tax.
  usage: The basis of the ledger and of tax returns.
  limitations: An invoice never changes; corrections are credit notes.

servers:
  - server: sample
    type: local
    format: csv
    path: data/invoices.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: finance

schema:
  - name: invoices
    id: invoices
    physicalType: table
    description: Each row is one invoice.
    dataGranularityDescription: one invoice
    properties:
      - name: invoice_id
        id: invoice_id
        logicalType: string
        physicalType: varchar(20)
        description: The gapless invoice number.
        required: true
        primaryKey: true
        classification: internal
        transformSourceObjects: []
      - name: order_id
        id: order_id
        logicalType: string
        physicalType: varchar(20)
        description: The order that is billed.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.order_id
      - name: customer_id
        id: customer_id
        logicalType: string
        physicalType: varchar(20)
        description: The customer who is billed.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.customer_id
      - name: invoice_date
        id: invoice_date
        logicalType: date
        physicalType: date
        description: The day of issue.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.ordered_at
        transformLogic: cast(ordered_at as date)
      - name: tax_country
        id: tax_country
        logicalType: string
        physicalType: char(2)
        description: The country whose tax applies.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.ship_country
      - name: net_amount
        id: net_amount
        logicalType: number
        physicalType: decimal(12,2)
        description: The amount without tax, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.order_total
          - sales.orders.orders.tax_amount
        transformLogic: order_total - tax_amount
        logicalTypeOptions:
          minimum: 0
      - name: tax_amount
        id: tax_amount
        logicalType: number
        physicalType: decimal(12,2)
        description: The tax charged, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.orders.orders.tax_amount
        logicalTypeOptions:
          minimum: 0
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 2
    unit: d
    element: invoices.invoice_date
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: invoices.invoice_date

team:
  name: Finance data team
  members:
    - username: finance-data@example.com
      role: owner
    - username: finance-oncall@example.com
      role: on call

support:
  - channel: "#finance-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/finance-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:finance-data@example.com

roles:
  - role: finance_reader
    access: read
    firstLevelApprovers: Finance data team
