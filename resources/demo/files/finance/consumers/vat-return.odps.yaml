apiVersion: v1.0.0
kind: DataProduct
id: finance.vat_return
name: VAT return
version: 1.0.0
status: active
domain: finance

description:
  purpose: The quarterly return that the tax offices require by law.

inputPorts:
  - name: vat_ledger
    contractId: finance.vat_ledger
    version: 1.0.0
    customProperties:
      - property: fields
        value: [vat_ledger.month, vat_ledger.country, vat_ledger.tax_due]
      - property: purpose
        value: Regulatory filing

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

customProperties:
  - property: type
    value: report
