apiVersion: v1.0.0
kind: DataProduct
id: finance.board_report
name: Board report
version: 1.0.0
status: active
domain: finance

description:
  purpose: The monthly figures for the board.

inputPorts:
  - name: daily_revenue
    contractId: finance.daily_revenue
    version: 1.0.0
    customProperties:
      - property: fields
        value: [daily_revenue.revenue_date, daily_revenue.net_revenue, daily_revenue.refunds]
      - property: purpose
        value: Revenue against plan
      - property: expects
        value:
          - {property: latency, value: 3, unit: d}
  - name: store_sales
    contractId: sales.store_sales
    version: 1.0.0
    customProperties:
      - property: fields
        value: [store_sales.sales_date, store_sales.takings]
      - property: purpose
        value: Revenue of the stores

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
