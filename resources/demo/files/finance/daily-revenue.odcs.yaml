apiVersion: v3.1.0
kind: DataContract
id: finance.daily_revenue
name: Daily revenue
version: 1.0.0
status: active
domain: finance
tags: [revenue, core]

description:
  purpose: "Net revenue and refunds by day and country: the figure that the company steers by."
  usage: Quote this rather than summing orders yourself.
  limitations: Provisional until the month is closed.

servers:
  - server: sample
    type: local
    format: csv
    path: data/daily_revenue.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: finance

schema:
  - name: daily_revenue
    id: daily_revenue
    physicalType: table
    description: Each row is one day and country.
    dataGranularityDescription: one day and country
    properties:
      - name: revenue_date
        id: revenue_date
        logicalType: date
        physicalType: date
        description: The day of invoicing.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.invoice_date
      - name: country
        id: country
        logicalType: string
        physicalType: char(2)
        description: The country of delivery.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.tax_country
      - name: net_revenue
        id: net_revenue
        logicalType: number
        physicalType: decimal(12,2)
        description: The sum of net amounts, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.net_amount
        transformLogic: sum(net_amount)
        logicalTypeOptions:
          minimum: 0
      - name: refunds
        id: refunds
        logicalType: number
        physicalType: decimal(12,2)
        description: What was paid back on that day, in euros.
        required: true
        classification: internal
        transformSourceObjects:
          - sales.returns.returns.refund_amount
        transformLogic: sum(refund_amount)
        logicalTypeOptions:
          minimum: 0
      - name: invoice_count
        id: invoice_count
        logicalType: integer
        physicalType: integer
        description: The number of invoices.
        required: true
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.invoice_id
        transformLogic: count(invoice_id)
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
    element: daily_revenue.revenue_date
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: daily_revenue.revenue_date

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
