--TEST--
Over https, a remote machine's certificate must be trusted and name its host
--EXTENSIONS--
opencl
openssl
--SKIPIF--
<?php
require __DIR__ . '/../web/servers.inc';
require_programs('nginx', 'openssl');
str_contains(run([PHP_BINARY, '-n', '-m'])['out'], 'openssl') || exit('skip openssl is not built into this PHP');
?>
--FILE--
<?php
require __DIR__ . '/../web/servers.inc';

$folder = temp_folder();
$options = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
run(['openssl', 'req', ...explode(' ', $options)], folder: $folder);
$demo = start_serve([PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', 'serve', '--demo', '--listen=127.0.0.1:0']);
$address = free_address();
$site = "server { listen $address ssl; ssl_certificate $folder/cert.pem; ssl_certificate_key $folder/key.pem;"
    . "location /gpus/ { proxy_pass http://$demo->address/; proxy_buffering off; } }";
$nginx = start_nginx($folder, file_tree(['site.conf' => $site], $folder) . '/site.conf', $address);

$code = 'require $argv[1]; try { echo count(OpenCL\Machine::remote($argv[2])->history(900)), " cards"; } '
    . 'catch (OpenCL\Exception\RemoteFailed $error) { echo $error->getMessage(); }';
$named = str_replace('127.0.0.1', 'localhost', $address);
$trust = ['-d', "openssl.cafile=$folder/cert.pem"];
foreach (['trusted' => [$named, $trust], 'unknown' => [$named, []], 'another name' => [$address, $trust]] as $label => $case) {
    echo "$label: ", run([PHP_BINARY, '-n', ...$case[1], '-r', $code, PROJECT_ROOT . '/lib/autoload.php', "https://$case[0]/gpus/"])['out'], "\n";
}
?>
--EXPECTF--
trusted: 5 cards
unknown: The server https://localhost:%d/gpus/ cannot be reached: %scertificate verify failed
another name: The server https://127.0.0.1:%d/gpus/ cannot be reached: Peer certificate %s did not match expected %s
