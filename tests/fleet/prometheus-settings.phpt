--TEST--
A token, a login and a tenant reach Prometheus as headers, and a bad setting is named without being quoted
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/samples.inc';

use OpenCL\Prometheus\Api;
use OpenCL\Prometheus\Client;
use OpenCL\Prometheus\PrometheusError;
use OpenCL\Prometheus\Settings;

// It refuses each query with what it was sent.
$mock = mock_server('
    $headers = array_diff_key(getallheaders(), array_flip(["Host", "User-Agent", "Connection"]));
    echo json_encode(["error" => strtok($_SERVER["REQUEST_URI"], "?") . " " . json_encode((object) $headers)]);
');
$cases = [
    'nothing' => [],
    'token and tenant' => ['TOKEN' => "\u{FEFF} s3.cret=\r\n", 'TENANT' => 'team-a|team-b'],
    'another tenant header' => ['TENANT' => '0', 'TENANT_HEADER' => 'THANOS-TENANT'],
    'login and path' => ['URL' => " HTTP://me:p%40ss@$mock->address/select/0/prometheus/ "],
    'login and token' => ['URL' => "http://me:pass@$mock->address", 'TOKEN' => 'secret'],
    'blank token' => ['TOKEN' => '  '],
    'two lines' => ['TENANT' => "a\r\nX-Other: b"],
    'no header name' => ['TENANT' => 'a', 'TENANT_HEADER' => 'X-Tenant: b'],
    'a file' => ['URL' => 'file:///nonexistent'],
    'no such port' => ['URL' => 'http://127.0.0.1:99999'],
    'no workers' => ['WORKERS' => '0'],
];
foreach ($cases as $name => $settings) {
    $variables = [];
    foreach ($settings + ['URL' => "http://$mock->address"] as $variable => $value) {
        $variables["OPENCL_PROMETHEUS_$variable"] = $value;
    }
    try {
        (new Client(Settings::from($variables)))->ask([Api::instant('up')])->current();
    } catch (PrometheusError $error) {
        echo "$name: ", str_replace('Prometheus refused the query: ', '', $error->getMessage()), "\n";
        unset($error);
    }
}
$settings = Settings::from(['OPENCL_PROMETHEUS_URL' => 'http://me:sesame@host', 'OPENCL_PROMETHEUS_TOKEN' => 'sesame']);
show_as('a secret is in a dump', str_contains(print_r($settings, true), 'sesame'));
?>
--EXPECT--
nothing: /api/v1/query {}
token and tenant: /api/v1/query {"Authorization":"Bearer s3.cret=","X-Scope-OrgID":"team-a|team-b"}
another tenant header: /api/v1/query {"THANOS-TENANT":"0"}
login and path: /select/0/prometheus/api/v1/query {"Authorization":"Basic bWU6cEBzcw=="}
login and token: OPENCL_PROMETHEUS_TOKEN cannot be combined with a user in OPENCL_PROMETHEUS_URL.
blank token: OPENCL_PROMETHEUS_TOKEN must be one line of printable ASCII, and more than spaces.
two lines: OPENCL_PROMETHEUS_TENANT must be one line of printable ASCII, and more than spaces.
no header name: OPENCL_PROMETHEUS_TENANT_HEADER must be the name of a header, such as THANOS-TENANT.
a file: OPENCL_PROMETHEUS_URL must start with http:// or https://, name a host and have no spaces.
no such port: OPENCL_PROMETHEUS_URL must start with http:// or https://, name a host and have no spaces.
no workers: OPENCL_PROMETHEUS_WORKERS must be a whole number from 1 to 99.
a secret is in a dump: false
