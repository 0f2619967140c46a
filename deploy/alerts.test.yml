# Run with: promtool test rules alerts.test.yml
# Each alert is shown to fire and to clear.
rule_files:
  - alerts.yml
evaluation_interval: 1m

tests:
  - name: a host of ours goes down, and one of another job
    interval: 1m
    input_series:
      - series: 'up{job="opencl", instance="gpu1"}'
        values: 1 0x3 1
      - series: 'up{job="node", instance="db"}'
        values: 0x6
    alert_rule_test:
      - {eval_time: 2m, alertname: OpenCLHostDown, exp_alerts: []}
      - eval_time: 3m
        alertname: OpenCLHostDown
        exp_alerts:
          - exp_labels: {severity: critical, job: opencl, instance: gpu1}
            exp_annotations: {summary: "gpu1 does not answer, so its cards are not watched"}
      - {eval_time: 5m, alertname: OpenCLHostDown, exp_alerts: []}

  - name: a host that reports through a textfile dies, and stays down for more than a day
    interval: 1m
    input_series:
      - {series: 'up{job="node", instance="gpu1"}', values: 1 0x1500 1}
      - {series: 'opencl_host_info{job="node", instance="gpu1"}', values: 1 stale}
    alert_rule_test:
      - eval_time: 25h
        alertname: OpenCLHostDown
        exp_alerts:
          - exp_labels: {severity: critical, job: node, instance: gpu1}
            exp_annotations: {summary: "gpu1 does not answer, so its cards are not watched"}
      - {eval_time: 1502m, alertname: OpenCLHostDown, exp_alerts: []}

  - name: one monitor dies, one only restarts, and a third finds its incidents damaged
    interval: 1m
    input_series:
      - {series: 'opencl_monitor_up{instance="gpu1"}', values: 1 0x4 1}
      - {series: 'opencl_monitor_up{instance="gpu2"}', values: 1x4 0 1}
      - {series: 'opencl_monitor_up{instance="gpu3"}', values: 1x6}
      - series: 'opencl_finding_info{instance="gpu3", code="incidents_damaged", severity="warning", subject="/a"}'
        values: 1x5 stale
    alert_rule_test:
      - eval_time: 5m
        alertname: OpenCLMonitorDown
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu1}
            exp_annotations: {summary: "The monitor of gpu1 has died or stalled, so new Xid errors go unseen"}
      - eval_time: 5m
        alertname: OpenCLMonitorFileUnusable
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu3, code: incidents_damaged, subject: /a}
            exp_annotations: {summary: "/a on gpu3 cannot be used: incidents_damaged"}
    promql_expr_test:
      - {eval_time: 6m, expr: ALERTS, exp_samples: []}

  - name: one card vanishes, one is renamed, and a whole host goes down
    interval: 1m
    input_series:
      - series: 'opencl_host_info{instance="gpu1"}'
        values: 1x10
      - series: 'opencl_card_info{instance="gpu1", card="a"}'
        values: 1 stale _x5 1
      - series: 'opencl_card_info{instance="gpu1", card="b", name="old"}'
        values: 1 stale
      - series: 'opencl_card_info{instance="gpu1", card="b", name="new"}'
        values: _ 1x9
      - series: 'opencl_host_info{instance="gpu2"}'
        values: 1 stale
      - series: 'opencl_card_info{instance="gpu2", card="a"}'
        values: 1 stale
    alert_rule_test:
      - {eval_time: 5m, alertname: OpenCLCardMissing, exp_alerts: []}
      - eval_time: 6m
        alertname: OpenCLCardMissing
        exp_alerts:
          - exp_labels: {severity: critical, instance: gpu1, card: a}
            exp_annotations: {summary: "Card a of gpu1 is no longer listed"}
      - {eval_time: 7m, alertname: OpenCLCardMissing, exp_alerts: []}

  - name: a driver crashes, and another fails in one query
    interval: 1m
    input_series:
      - series: 'opencl_finding_info{instance="gpu1", code="driver_crashed", severity="error", subject="amd.icd"}'
        values: 1x2 stale
      - series: 'opencl_finding_info{instance="gpu1", code="query_failed", severity="warning", subject="pocl.icd"}'
        values: 1x3
    alert_rule_test:
      - {eval_time: 1m, alertname: OpenCLDriverFailed, exp_alerts: []}
      - eval_time: 2m
        alertname: OpenCLDriverFailed
        exp_alerts:
          - exp_labels: {severity: critical, instance: gpu1, code: driver_crashed, subject: amd.icd}
            exp_annotations: {summary: "amd.icd on gpu1 failed: driver_crashed"}
      - {eval_time: 3m, alertname: OpenCLDriverFailed, exp_alerts: []}

  - name: a host finds faults in card a and none in card b, so no figure raises an alert by itself
    interval: 1m
    input_series:
      - {series: 'opencl_card_temperature_celsius{instance="gpu1", card="a"}', values: 79x6}
      - {series: 'opencl_card_temperature_celsius{instance="gpu1", card="b"}', values: 90x6}
      - {series: 'opencl_card_throttled{instance="gpu1", card="a", reason="thermal"}', values: 1x6}
      - {series: 'opencl_card_throttled{instance="gpu1", card="a", reason="power_cap"}', values: 1x6}
      - {series: 'opencl_card_throttled{instance="gpu1", card="b", reason="thermal"}', values: 1x6}
      - {series: 'opencl_card_ecc_errors_total{instance="gpu1", card="a"}', values: 7x6}
      - {series: 'opencl_card_ecc_errors_total{instance="gpu1", card="b"}', values: 7x6}
      - {series: 'opencl_card_state{instance="gpu1", card="a", state="lost"}', values: 1x6}
      - {series: 'opencl_card_state{instance="gpu1", card="b", state="lost"}', values: 1x6}
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="card_hot", severity="warning"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="card_throttled", severity="warning"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="nvlink_down", severity="warning"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="ecc_uncorrected", severity="error"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="card_lost", severity="error"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="a", code="xid_hardware", severity="error"}'
        values: 1x5 stale
      - series: 'opencl_card_finding_info{instance="gpu1", card="b", code="power_capped", severity="info"}'
        values: 1x6
    alert_rule_test:
      - eval_time: 5m
        alertname: OpenCLCardHot
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu1, card: a}
            exp_annotations: {summary: "Card a of gpu1 is at 79 °C"}
      - eval_time: 5m
        alertname: OpenCLCardThrottled
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu1, card: a, reason: thermal}
            exp_annotations: {summary: "Card a of gpu1 is throttled: thermal"}
      - eval_time: 5m
        alertname: OpenCLCardEccErrors
        exp_alerts:
          - exp_labels: {severity: critical, instance: gpu1, card: a}
            exp_annotations: {summary: "Card a of gpu1 has 7 uncorrected ECC errors"}
      - eval_time: 5m
        alertname: OpenCLCardLost
        exp_alerts:
          - exp_labels: {severity: critical, instance: gpu1, card: a, state: lost}
            exp_annotations: {summary: "Card a of gpu1 is lost"}
      - eval_time: 5m
        alertname: OpenCLCardCritical
        exp_alerts:
          - exp_labels: {severity: critical, instance: gpu1, card: a, code: xid_hardware}
            exp_annotations: {summary: "Card a of gpu1 is critical: xid_hardware"}
      - eval_time: 5m
        alertname: OpenCLCardWarning
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu1, card: a, code: nvlink_down}
            exp_annotations: {summary: "Card a of gpu1 has a warning: nvlink_down"}
    promql_expr_test:
      - {eval_time: 6m, expr: ALERTS, exp_samples: []}

  - name: NVML fails for card a, while b never had sensors, c goes to a virtual machine and d to sleep
    interval: 1m
    input_series:
      - {series: 'opencl_card_state{instance="gpu1", card="a", state="ok"}', values: 1 0x5 1}
      - {series: 'opencl_card_state{instance="gpu1", card="a", state="unsupported"}', values: 0 1x5 0}
      - {series: 'opencl_card_state{instance="gpu1", card="b", state="ok"}', values: 0x7}
      - {series: 'opencl_card_state{instance="gpu1", card="b", state="unsupported"}', values: 1x7}
      - {series: 'opencl_card_state{instance="gpu1", card="c", state="ok"}', values: 1 0x6}
      - {series: 'opencl_card_state{instance="gpu1", card="c", state="unsupported"}', values: 0 1x6}
      - {series: 'opencl_card_reason_info{instance="gpu1", card="c", reason="passed_through"}', values: _ 1x6}
      - {series: 'opencl_card_state{instance="gpu1", card="d", state="ok"}', values: 1 0x6}
      - {series: 'opencl_card_state{instance="gpu1", card="d", state="asleep"}', values: 0 1x6}
    alert_rule_test:
      - {eval_time: 5m, alertname: OpenCLCardUnwatched, exp_alerts: []}
      - eval_time: 6m
        alertname: OpenCLCardUnwatched
        exp_alerts:
          - exp_labels: {severity: warning, instance: gpu1, card: a}
            exp_annotations: {summary: "Card a of gpu1 is no longer watched"}
      - {eval_time: 7m, alertname: OpenCLCardUnwatched, exp_alerts: []}

  - name: a textfile is deleted and comes back, while another host is down
    interval: 1m
    input_series:
      - {series: 'up{job="node", instance="gpu1"}', values: 1x7}
      - {series: 'opencl_host_info{job="node", instance="gpu1"}', values: 1 stale _x5 1}
      - {series: 'opencl_card_state{job="node", instance="gpu1", card="a", state="ok"}', values: 1 stale _x5 1}
      - {series: 'up{job="node", instance="gpu2"}', values: 1 0x6}
      - {series: 'opencl_card_state{job="node", instance="gpu2", card="a", state="ok"}', values: 1 stale}
    alert_rule_test:
      - eval_time: 6m
        alertname: OpenCLCardUnwatched
        exp_alerts:
          - exp_labels: {severity: warning, job: node, instance: gpu1, card: a}
            exp_annotations: {summary: "Card a of gpu1 is no longer watched"}
      - {eval_time: 7m, alertname: OpenCLCardUnwatched, exp_alerts: []}

  - name: a textfile's job stops, another host can take no sample, and a third has only a card that hangs
    interval: 1m
    input_series:
      - {series: 'opencl_host_timestamp_seconds{instance="cron"}', values: 0x6 420}
      - {series: 'opencl_host_timestamp_seconds{instance="stuck"}', values: 0+60x7}
      - {series: 'opencl_card_sample_timestamp_seconds{instance="stuck", card="a"}', values: 0x6 420}
      - {series: 'opencl_card_state{instance="stuck", card="a", state="ok"}', values: 1x7}
      - {series: 'opencl_host_timestamp_seconds{instance="hung"}', values: 0+60x7}
      - {series: 'opencl_card_sample_timestamp_seconds{instance="hung", card="a"}', values: 0x7}
      - {series: 'opencl_card_state{instance="hung", card="a", state="unresponsive"}', values: 1x7}
    alert_rule_test:
      - {eval_time: 5m, alertname: OpenCLFiguresStale, exp_alerts: []}
      - eval_time: 6m
        alertname: OpenCLFiguresStale
        exp_alerts:
          - exp_labels: {severity: warning, instance: cron}
            exp_annotations: {summary: "The figures of cron are 6m 0s old"}
          - exp_labels: {severity: warning, instance: stuck}
            exp_annotations: {summary: "The figures of stuck are 6m 0s old"}
      - {eval_time: 7m, alertname: OpenCLFiguresStale, exp_alerts: []}
