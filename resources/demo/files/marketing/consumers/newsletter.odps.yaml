apiVersion: v1.0.0
kind: DataProduct
id: marketing.newsletter
name: Newsletter report
version: 1.0.0
status: active
domain: marketing

description:
  purpose: Reach of the weekly newsletter by segment.

inputPorts:
  - name: audiences
    contractId: marketing.audiences
    version: 1.0.0
    customProperties:
      - property: fields
        value: [audiences.segment, audiences.may_email]
      - property: purpose
        value: Count the reachable customers

team:
  name: Marketing data team
  members:
    - username: marketing-data@example.com
      role: owner
    - username: marketing-oncall@example.com
      role: on call

support:
  - channel: "#marketing-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/marketing-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:marketing-data@example.com

customProperties:
  - property: type
    value: report
