--TEST--
status --query gives chosen keys in base units, as CSV under one header, as JSON or as a table
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

[$ini] = use_cards([], ['power' => null, 'throttle' => 0x24, 'name' => '=SUM(1), "two"']);
show_command('status --query id,temperature,utilization --csv', $ini);
show_command(['status', '--CSV', '--query', ' Number, NAME ,power,throttle_reasons,pci_address,driver_version,'], $ini);
show_command('status --csv', $ini);
show_command('status --query memory_used,clock_frequency,specs.clock_frequency,power,health', $ini);
show(command_json('status --query number,power,persistence_mode --json', $ini));

foreach (['temprature', 'power.draw', 'zzz', ','] as $keys) {
    echo strtok(command("status --csv --query $keys", $ini)['err'], "\n"), "\n";
}
show_command('status --csv --json', $ini);

$command = [...php_command($ini), COMMAND, 'status', '--query=number,state', '--csv', '--watch=0.1'];
$process = proc_open($command, [1 => ['pipe', 'w']], $pipes);
show_as('watched', array_map(fn () => trim(fgets($pipes[1])), range(1, 5)));
fclose($pipes[1]);
show_as('exit', proc_close($process));
?>
--EXPECT--
$ php-opencl status --query id,temperature,utilization --csv
id,temperature,utilization
pci-01-00-0,61,0.87
pci-02-00-0,61,0.87
$ php-opencl ["status","--CSV","--query"," Number, NAME ,power,throttle_reasons,pci_address,driver_version,"]
number,name,power,throttle_reasons,pci_address,driver_version
0,NVIDIA H100 80GB HBM3,412.5,,0000:01:00.0,580.95.05
1,"'=SUM(1), ""two""",,power_cap thermal,0000:02:00.0,580.95.05
$ php-opencl status --csv
number,id,name,health,temperature,utilization,memory_used,memory_total,power
0,pci-01-00-0,NVIDIA H100 80GB HBM3,ok,61,0.87,32212254720,85520809984,412.5
1,pci-02-00-0,"'=SUM(1), ""two""",warning,61,0.87,32212254720,85520809984,
$ php-opencl status --query memory_used,clock_frequency,specs.clock_frequency,power,health
memory_used  clock_frequency  specs.clock_frequency  power  health
32212254720  1980000000       1980000000             412.5  ok
32212254720  1980000000       1980000000             -      warning
[{"number":0,"power":412.5,"persistence_mode":true},{"number":1,"power":null,"persistence_mode":true}]
php-opencl: unknown key "temprature"; did you mean "temperature"?
php-opencl: unknown key "power.draw"; did you mean "power" or "power_limit"?
php-opencl: unknown key "zzz"
php-opencl: --query needs keys, such as id,temperature,utilization
$ php-opencl status --csv --json
! php-opencl: --csv and --json exclude each other
! Try `php-opencl status --help`.
exit 2
watched: ["number,state","0,ok","1,ok","0,ok","1,ok"]
exit: 0
