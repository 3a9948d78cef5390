description: Look up your orders and ask for a refund.

intents:
  - name: refunds.order
    slots:
      order_id: {type: text, max_words: 1}
    patterns: ["(show|look up) [my] order {order_id}"]
    reply: "{{ id }}: {{ item }}, {{ '%.2f' | format(total) }}{{ ', refunded' if refunded }}."

replies:
  refunds.preview: >-
    Refund {{ '%.2f' | format(draft.amount) }} to {{ customer.name }} for {{ draft.item }}.
    Reason: {{ draft.reason }}
