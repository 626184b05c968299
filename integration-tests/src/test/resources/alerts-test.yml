# For `promtool test rules`. Each alert has an offender, and a control that must stay silent.
rule_files: [alerts.yml]
evaluation_interval: 5m
tests:
  - interval: 5m
    input_series:
      - series: tenure_promoted_bytes_total{job="steady"}
        values: 0+3e9x320
      - series: tenure_promoted_bytes_total{job="tripled"}
        values: 0+3e9x300 9.09e11+9e9x19
    alert_rule_test:
      - eval_time: 26h
        alertname: PromotionDoubled
        exp_alerts:
          - exp_labels: {job: tripled}
            exp_annotations: {summary: tripled promotes twice as much as at this time yesterday}

  - interval: 5m
    input_series:
      - series: tenure_old_examinations_total{job="j", instance="i"}
        values: 0+1x96
      - series: tenure_site_live_bytes{job="j", instance="i", frame="Feed.watch", type="W"}
        values: 0+1e6x96
      - series: tenure_site_unexamined_bytes{job="j", instance="i", frame="Feed.watch", type="W"}
        values: 0x96
      - series: tenure_site_live_bytes{job="j", instance="i", frame="Carts.open", type="C"}
        values: 3e7x96
      - series: tenure_site_unexamined_bytes{job="j", instance="i", frame="Carts.open", type="C"}
        values: 0+1e7x23 0+1e7x23 0+1e7x23 0+1e7x24
    alert_rule_test:
      - eval_time: 7h30m
        alertname: SiteKeepsGrowing
        exp_alerts:
          - exp_labels: {job: j, instance: i, frame: Feed.watch, type: W}
            exp_annotations: {summary: Feed.watch on i keeps ever more W}
