apiVersion: v1.0.0
kind: DataProduct
id: logistics.carrier_scorecard
name: Carrier scorecard
version: 1.0.0
status: active
domain: logistics

description:
  purpose: Compares the carriers for the yearly tender.

inputPorts:
  - name: delivery_performance
    contractId: logistics.delivery_performance
    version: 1.0.0
    customProperties:
      - property: fields
        value: [week_start, carrier, destination, median_hours]

team:
  name: Logistics data team
  members:
    - username: logistics-data@example.com
      role: owner
    - username: logistics-oncall@example.com
      role: on call

support:
  - channel: "#logistics-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/logistics-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:logistics-data@example.com

customProperties:
  - property: type
    value: dashboard
