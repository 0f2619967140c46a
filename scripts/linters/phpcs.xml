<?xml version="1.0"?>
<ruleset name="php-opencl">
  <arg name="extensions" value="php,inc"/>
  <arg name="report" value="emacs"/>
  <rule ref="PSR12"/>

  <!-- php-src's gen_stub.php sets this file's style. -->
  <exclude-pattern>*/opencl.stub.php</exclude-pattern>

  <!-- Khronos named these: CL_sRGB. -->
  <rule ref="Generic.NamingConventions.UpperCaseConstantName">
    <exclude-pattern>*/stubs/constants.php</exclude-pattern>
  </rule>

  <!-- A script or a test helper may declare functions and also run. -->
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>*/(bench|examples|scripts|tests)/*</exclude-pattern>
  </rule>
</ruleset>
