<!-- A message bus of the test's own, which any user may join. -->
<busconfig>
  <listen>unix:tmpdir=.</listen>
  <policy context="default">
    <allow user="*"/>
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
  </policy>
</busconfig>
