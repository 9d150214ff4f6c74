<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="windows_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="windows_{{id}}" type="imsqti_xmlv1p2"><file href="qti.xml"/></resource>
  </resources>
</manifest>
