apiVersion: v1.0.0
kind: DataProduct
id: finance.product
name: Financial books
version: 1.0.0
status: active
domain: finance

description:
  purpose: Invoices, revenue, tax and margins.

inputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
  - name: returns
    contractId: sales.returns
    version: 1.0.0
  - name: products
    contractId: catalog.products
    version: 1.0.0
  - name: prices
    contractId: catalog.prices
    version: 1.0.0

outputPorts:
  - name: invoices
    contractId: finance.invoices
    version: 1.0.0
  - name: daily_revenue
    contractId: finance.daily_revenue
    version: 1.0.0
  - name: vat_ledger
    contractId: finance.vat_ledger
    version: 1.0.0
  - name: product_margins
    contractId: finance.product_margins
    version: 1.0.0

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
