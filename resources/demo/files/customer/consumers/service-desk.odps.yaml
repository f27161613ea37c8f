apiVersion: v1.0.0
kind: DataProduct
id: customer.service_desk
name: Service desk
version: 1.0.0
status: active
domain: customer

description:
  purpose: What an agent sees when a customer calls.

inputPorts:
  - name: customers
    contractId: customer.customers
    version: 1.0.0
    customProperties:
      - property: fields
        value: [customers.customer_id, customers.email, customers.phone]
      - property: purpose
        value: Identify the caller
  - name: addresses
    contractId: customer.addresses
    version: 1.0.0
    customProperties:
      - property: fields
        value: [addresses.customer_id, addresses.street, addresses.postcode]
      - property: purpose
        value: Confirm the address
  - name: shipments
    contractId: logistics.shipments
    version: 1.0.0
    customProperties:
      - property: fields
        value: [shipments.order_id, shipments.carrier, shipments.delivered_at]
      - property: purpose
        value: Say where the parcel is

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

customProperties:
  - property: type
    value: dashboard
