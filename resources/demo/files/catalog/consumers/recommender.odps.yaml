apiVersion: v1.0.0
kind: DataProduct
id: catalog.recommender
name: Recommender
version: 1.0.0
status: active
domain: catalog

description:
  purpose: Suggests articles that are often bought together.

inputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
    customProperties:
      - property: fields
        value: [order_lines.order_id, order_lines.sku]
      - property: purpose
        value: Baskets for training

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
    value: model
