apiVersion: v1.0.0
kind: DataProduct
id: marketing.campaign_planner
name: Campaign planner
version: 1.0.0
status: active
domain: marketing

description:
  purpose: Shows campaign managers what they may spend, and why.

inputPorts:
  - name: campaign_budgets
    contractId: marketing.campaign_budgets
    version: 1.0.0
    customProperties:
      - property: fields
        value: [campaign_budgets.week_start, campaign_budgets.country, campaign_budgets.budget]
      - property: purpose
        value: Plan bookings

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
    value: dashboard
