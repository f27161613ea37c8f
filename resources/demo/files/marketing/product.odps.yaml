apiVersion: v1.0.0
kind: DataProduct
id: marketing.product
name: Marketing planning
version: 1.0.0
status: active
domain: marketing

description:
  purpose: Forecasts, budgets and audiences.

inputPorts:
  - name: daily_revenue
    contractId: finance.daily_revenue
    version: 1.0.0
  - name: customers
    contractId: customer.customers
    version: 1.0.0
  - name: consents
    contractId: customer.consents
    version: 1.0.0
  - name: order_events
    contractId: sales.order_events
    version: 1.0.0

outputPorts:
  - name: revenue_forecast
    contractId: marketing.revenue_forecast
    version: 1.0.0
  - name: campaign_budgets
    contractId: marketing.campaign_budgets
    version: 1.0.0
  - name: audiences
    contractId: marketing.audiences
    version: 1.0.0
  - name: web_sessions
    contractId: marketing.web_sessions
    version: 0.3.0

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
