<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs the course into course.zip, for de.jar to carry. Course.java reads this layout. -->
<project name="course" default="pack">
  <!-- A fixed time, so that the same course always has the same checksum. -->
  <presetdef name="pack">
    <zip modificationtime="2026-01-01T00:00:00Z" whenempty="create" filesonly="true"/>
  </presetdef>

  <macrodef name="reference">
    <attribute name="module"/>
    <sequential>
      <pack destfile="${course}/reference/@{module}.jar" basedir="../@{module}/target/classes" compress="false"/>
    </sequential>
  </macrodef>

  <target name="pack">
    <copy todir="${course}">
      <fileset dir=".." includes="pom.xml,stage-0*/*.*,stage-0*/src/,stage-0*/pictures/" excludes="**/KitTest.java,**/tests/supplied/,**/*.iml"/>
      <fileset dir="src/main" includes="workspace/,api/,released-skeletons.txt,gradescope/"/>
    </copy>
    <copy todir="${course}/workspace/playground/src/main/java">
      <fileset dir="src/playground/java"/>
    </copy>
    <copy todir="${course}/workspace/playground" file="../docs/from-here-to-flink.md"/>
    <copy todir="${course}">
      <fileset dir=".." includes="docs/engine.md,docs/glossary.md,docs/snapshots.md,docs/sample/"/>
    </copy>
    <replace file="${course}/docs/engine.md" encoding="UTF-8"
             token="](from-here-to-flink.md" value="](../playground/from-here-to-flink.md"/>
    <mkdir dir="${course}/reference"/>
    <reference module="stage-01-sources"/>
    <reference module="stage-02-keyby"/>
    <reference module="stage-03-watermarks"/>
    <reference module="stage-04-windows"/>
    <!-- The folders are missing after a bare `mvn compile`. -->
    <pack destfile="${course}/tests.jar" compress="false">
      <fileset dir="../stage-01-sources/target/test-classes" includes="**/*.class" excludes="**/tests/supplied/" erroronmissingdir="false"/>
      <fileset dir="../stage-02-keyby/target/test-classes" includes="**/*.class" excludes="**/tests/supplied/" erroronmissingdir="false"/>
      <fileset dir="../stage-03-watermarks/target/test-classes" includes="**/*.class" excludes="**/tests/supplied/" erroronmissingdir="false"/>
      <fileset dir="../stage-04-windows/target/test-classes" includes="**/*.class" excludes="**/tests/supplied/" erroronmissingdir="false"/>
    </pack>
    <!-- Playback links with the stage under test, so it must come from tests.jar. -->
    <pack destfile="${course}/runner.jar" basedir="${classes}" compress="false"
          includes="ministream/grader/jvm/child/,ministream/grader/jvm/protocol/,ministream/tests/report/"
          excludes="**/Playback*"/>

    <delete file="${classes}/course.zip"/>
    <pack destfile="${classes}/course.zip" basedir="${course}"/>
    <!-- The grader's classes count too: a result is only as current as the code that scored it. -->
    <checksum totalproperty="id" algorithm="SHA-256" todir="${course}/../checksums" forceoverwrite="true">
      <fileset dir="${classes}" includes="course.zip,ministream/"/>
    </checksum>
    <echo file="${classes}/course.id" message="${id}"/>
  </target>
</project>
