apiVersion: v3.1.0
kind: DataContract
id: finance.vat_ledger
name: VAT ledger
version: 1.0.0
status: active
domain: finance
tags: [audited, tax]

description:
  purpose: The value-added tax owed to each country for each month.
  usage: For the quarterly return to the tax offices.

servers:
  - server: sample
    type: local
    format: csv
    path: data/vat_ledger.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: finance

schema:
  - name: vat_ledger
    id: vat_ledger
    physicalType: table
    description: Each row is one month and country.
    dataGranularityDescription: one month and country
    properties:
      - name: month
        id: month
        logicalType: date
        physicalType: date
        description: The first day of the month.
        required: true
        primaryKey: true
        primaryKeyPosition: 1
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.invoice_date
        transformLogic: date_trunc('month', invoice_date)
      - name: country
        id: country
        logicalType: string
        physicalType: char(2)
        description: The country that is owed.
        required: true
        primaryKey: true
        primaryKeyPosition: 2
        classification: internal
        transformSourceObjects:
          - finance.invoices.invoices.tax_country
      - name: tax_due
        id: tax_due
        logicalType: number
        physicalType: decimal(12,2)
        description: The tax owed, in euros.
        required: true
        classification: confidential
        transformSourceObjects:
          - finance.invoices.invoices.tax_amount
        transformLogic: sum(tax_amount)
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 35
    unit: d
    element: vat_ledger.month
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: vat_ledger.month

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
