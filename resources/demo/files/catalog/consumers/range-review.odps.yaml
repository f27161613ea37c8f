apiVersion: v1.0.0
kind: DataProduct
id: catalog.range_review
name: Range review
version: 1.0.0
status: active
domain: catalog

description:
  purpose: Helps buyers decide which articles to keep.

inputPorts:
  - name: product_margins
    contractId: finance.product_margins
    version: 1.0.0
    customProperties:
      - property: fields
        value: [product_margins.sku, product_margins.category, product_margins.margin]
      - property: purpose
        value: Find articles that lose money
  - name: products
    contractId: catalog.products
    version: 2.0.0
    customProperties:
      - property: fields
        value: [products.sku, products.title, products.brand]
      - property: purpose
        value: Name the articles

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

customProperties:
  - property: type
    value: dashboard
