apiVersion: v1.0.0
kind: DataProduct
id: customer.product
name: Customer master data
version: 1.0.0
status: active
domain: customer

description:
  purpose: Who our customers are and what they have agreed to.

outputPorts:
  - name: customers
    contractId: customer.customers
    version: 1.0.0
  - name: consents
    contractId: customer.consents
    version: 1.0.0
  - name: addresses
    contractId: customer.addresses
    version: 1.0.0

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
