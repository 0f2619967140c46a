--TEST--
An anonymous machine names no host, serial, UUID, user, command, job or container anywhere
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

use OpenCL\Machine;

$inventory = json_decode(json_encode(Machine::demo(0)), true);
['specs' => ['uuid' => $uuid], 'hardware' => ['serial' => $serial]] = $inventory['cards'][0];
$inventory['host'] = 'gpu-node-17';
$inventory['platforms'][0]['version'] = 'OpenCL 3.0 on GPU-NODE-17';
$inventory['devices'][0]['info'] += ['uuid' => $uuid, 'luid' => '0011223344556677'];
$inventory['cards'][0]['status']['processes'][] = ['pid' => 1, 'user' => 'nvidia', 'name' => '/home/carol/bin/job'];
// Release 1.1.0 saved a program's whole title.
$inventory['cards'][0]['status']['processes'][] = ['pid' => 2, 'name' => 'worker --api-key hunter2', 'command' => 'w:redis://me:hunter2@db'];
$inventory['events'][0]['message'] = 'Research stopped job 7314 on gpu-node-17.';
$inventory['findings'] = [
    finding('a user', 'error', '/dev/kfd', 'User alice may not open /dev/kfd.', 'sudo usermod -aG video alice'),
    finding('a card', 'error', '/home/bob/x.icd', "gpu-node-17 lost GPU-$uuid ($serial)."),
    finding('a card elsewhere', 'info', 'CUDA_VISIBLE_DEVICES', 'It is GPU-5fe1c0de,MIG-5fe1c0de-0000-4000-8000-000000000001.'),
    finding('holders', 'info', 'pci-18-00-0', 'The card is idle. It is held by dave (sleep, pid 7).'),
];
$anonymous = Machine::fromArray($inventory)->anonymous();

$private = '/gpu-node-17|de00[\da-f]{4}|5fe1c0de|DEMO0|00112233|alice|bob|carol|research|www-data|train\.py|blender|3f9c2a71b8d4'
    . '|hunter2|dave|"7314|\.service|"render"/i';
show_as('had private texts', preg_match_all($private, json_encode($inventory)) > 30);
show_as('private texts left', preg_match_all($private, json_encode($anonymous)));
foreach ($anonymous->findings() as $finding) {
    show_as("finding about $finding->code", $finding->subject, $finding->message, $finding->fix);
}
show_as('event', $anonymous->events()[0]->message);
show_as('reservation', $anonymous->card('pci-3b-00-0')->reservations());
[$card] = $anonymous->cards();
show_as('kept', $card->hardware->kernelDriver, $card->devices()[0]->id, $card->status->processes[0]->pid, $card->status->health);
show_as('variables', array_column($anonymous->cards(), 'environment'));
show_as('serial from the command', command_json('inventory --demo --status --anonymous')['cards'][0]['hardware']['serial']);
?>
--EXPECT--
had private texts: true
private texts left: 0
finding about a user: "/dev/kfd" "User (hidden) may not open /dev/kfd." "sudo usermod -aG video (hidden)"
finding about a card: "/home/(hidden)/x.icd" "(hidden) lost GPU-(hidden) ((hidden))." ""
finding about a card elsewhere: "CUDA_VISIBLE_DEVICES" "It is GPU-(hidden),MIG-(hidden)." ""
finding about holders: "pci-18-00-0" "The card is idle." ""
event: "(hidden) stopped job (hidden) on (hidden)."
reservation: [{"partition":"(hidden)","memory":null,"since":-3600.0,"user":null,"pid":null}]
kept: "nvidia" "nvidia-cuda-18-00-0" 48211 "ok"
variables: [[],[],[],[],{"ZE_AFFINITY_MASK":"0","ZE_ENABLE_PCI_ID_DEVICE_ORDER":"1","ZE_FLAT_DEVICE_HIERARCHY":"COMPOSITE"}]
serial from the command: null
