apiVersion: v1.0.0
kind: DataProduct
id: catalog.product
name: Product catalog
version: 1.0.0
status: active
domain: catalog

description:
  purpose: What we sell, and at what price.

outputPorts:
  - name: products
    contractId: catalog.products
    version: 1.0.0
  - name: products
    contractId: catalog.products
    version: 2.0.0
  - name: prices
    contractId: catalog.prices
    version: 1.0.0

team:
  name: Catalog data team
  members:
    - username: catalog-data@example.com
      role: owner
    - username: catalog-oncall@example.com
      role: on call

support:
  - channel: "#catalog-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/catalog-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:catalog-data@example.com
