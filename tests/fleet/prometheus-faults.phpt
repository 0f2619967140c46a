--TEST--
When Prometheus is down, malformed or something else, the answer names the cause and invents nothing
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/samples.inc';

$folder = temp_folder();
$mock = mock_server("eval('?>' . file_get_contents('$folder/answer.php'));");
$dashboard = dashboard_of($mock);
$rows = fn (string $rows) => "echo '{\"status\":\"success\",\"data\":{\"result\":[$rows]}}';";
$host = '"metric":{"__name__":"opencl_host_info","instance":"gpu1"}';
$answers = [
    'no access' => 'http_response_code(401); echo "Unauthorized";',
    'redirect' => 'header("Location: /elsewhere");',
    'another program' => 'echo "<html>Grafana</html>";',
    'refusal' => 'http_response_code(422); echo \'{"status":"error","error":"too many <samples>"}\';',
    'cut' => 'echo \'{"status":"success","data":{"result":[\';',
    'too large' => 'header("Content-Length: " . (9 << 20));',
    'empty' => $rows(''),
    'a scalar' => $rows('1700000000, "1"'),
    'null' => $rows('null'),
    'no labels' => $rows('{"value":[1,"1"]}'),
    'a list as a label' => $rows('{"metric":{"instance":["gpu1"]},"value":[1,"1"]}'),
    'no sample' => $rows("{{$host}}"),
    'a list as a sample' => $rows("{{$host},\"value\":[1,[]]}"),
    'text as a time' => $rows("{{$host},\"value\":[\"now\",\"1\"]}"),
    'no instance' => $rows('{"metric":{},"value":[1,"1"]}, {"metric":{"instance":""},"value":[1,"1"]}'),
];
foreach ($answers as $name => $code) {
    file_put_contents("$folder/answer.php", "<?php $code");
    echo "$name: ";
    show_refusal($dashboard->get('/?view=fleet'));
    $status = $dashboard->get('/api.php?view=history&host=gpu1')['status'];
    in_array($status, [404, 502]) || print("its history: $status\n");
}

file_put_contents("$folder/answer.php", '<?php
    $values = ["host_info{" => "1", "card_info{" => "1", "watts{" => "1e999", "ratio{" => "NaN", "bytes{" => "1e300"];
    $value = current(array_filter($values, fn ($name) => strpos($_GET["query"] ?? "", $name), ARRAY_FILTER_USE_KEY));
    $card = strpos($_GET["query"] ?? "", "opencl_card_") ? ["card" => "0"] : [];
    $rows = $value ? [["metric" => ["instance" => "gpu1"] + $card, "value" => [1, $value]]] : [];
    echo json_encode(["data" => ["result" => $rows], "isPartial" => true]);
');
$fleet = $dashboard->json('/api.php?view=fleet');
show_as('cards whose samples are no figures, and their totals', count($fleet['cards']), $fleet['totals']);
show_as('warnings where the answer is flagged as partial', $fleet['warnings']);

$mock->stop();
echo 'down: ';
show_refusal($dashboard->get('/?view=fleet'));
echo 'the local view: ', $dashboard->get('/')['status'], "\n";
?>
--EXPECT--
no access: 502 Prometheus does not let this dashboard in (HTTP/1.1 401 Unauthorized). Check OPENCL_PROMETHEUS_TOKEN or the user in OPENCL_PROMETHEUS_URL, and OPENCL_PROMETHEUS_TENANT.
redirect: 502 Prometheus did not give a query's result (HTTP/1.1 302 Found). Check OPENCL_PROMETHEUS_URL.
another program: 502 Prometheus did not give a query's result (HTTP/1.1 200 OK). Check OPENCL_PROMETHEUS_URL.
refusal: 502 Prometheus refused the query: too many <samples>
cut: 502 Prometheus did not give a query's result (HTTP/1.1 200 OK). Check OPENCL_PROMETHEUS_URL.
too large: 502 Prometheus sent an answer that is larger than the limit of 8 MiB.
empty: 200 It answers, but scrapes no host that gives opencl_ metrics. Add each server's /metrics.php to its scrape configuration, in a job named "opencl".
a scalar: 502 Prometheus's answer has a row whose labels are malformed. Check OPENCL_PROMETHEUS_URL.
null: 502 Prometheus's answer has a row whose labels are malformed. Check OPENCL_PROMETHEUS_URL.
no labels: 502 Prometheus's answer has a row whose labels are malformed. Check OPENCL_PROMETHEUS_URL.
a list as a label: 502 Prometheus's answer has a row whose labels are malformed. Check OPENCL_PROMETHEUS_URL.
no sample: 502 Prometheus's answer has a row whose samples are malformed. Check OPENCL_PROMETHEUS_URL.
a list as a sample: 502 Prometheus's answer has a row whose samples are malformed. Check OPENCL_PROMETHEUS_URL.
text as a time: 502 Prometheus's answer has a row whose samples are malformed. Check OPENCL_PROMETHEUS_URL.
no instance: 200 It answers, but scrapes no host that gives opencl_ metrics. Add each server's /metrics.php to its scrape configuration, in a job named "opencl".
cards whose samples are no figures, and their totals: 1 {"utilization":null,"memory_used":null,"memory_total":null,"temperature":null,"power":null,"power_limit":null}
warnings where the answer is flagged as partial: ["Some of its storage nodes did not answer."]
down: 502 Prometheus cannot be reached: Connection refused.
the local view: 200
