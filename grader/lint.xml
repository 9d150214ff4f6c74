<?xml version="1.0" encoding="UTF-8"?>
<!-- Lints all the modules with Error Prone, which uses one core: main code and tests side by side. -->
<project name="lint" default="lint">
  <macrodef name="lint">
    <attribute name="name"/>
    <attribute name="checks"/>
    <element name="sources" implicit="true"/>
    <sequential>
      <delete dir="${target}/lint/@{name}"/>
      <mkdir dir="${target}/lint/@{name}"/>
      <javac destdir="${target}/lint/@{name}" classpathref="maven.test.classpath" release="17"
             encoding="UTF-8" includeantruntime="false" createMissingPackageInfoClass="false">
        <src>
          <sources/>
        </src>
        <compilerarg line="-Xlint:@{checks} -Werror -XDcompilePolicy=simple --should-stop=ifError=FLOW"/>
        <compilerarg line="-Xplugin:ErrorProne -processorpath"/>
        <compilerarg pathref="linter"/>
      </javac>
    </sequential>
  </macrodef>

  <target name="lint">
    <path id="linter">
      <fileset dir="${target}/linter"/>
    </path>
    <parallel>
      <lint name="main" checks="all">
        <dirset dir=".." includes="stage-*/src/main/java,stage-*/src/supplied/*,grader/src/main/java"/>
      </lint>
      <lint name="tests" checks="rawtypes,unchecked">
        <dirset dir=".." includes="stage-*/src/test/java,stage-*/src/test/shared,grader/src/test/java,grader/src/playground/java"/>
        <dirset dir="src" includes="${profile.tests}/java" excludes="test/java"/>
        <!-- The grader does not depend on the stubs, so their tests need their sources. -->
        <dirset dir="../stage-05-to-08-stubs" includes="src/main/java"/>
      </lint>
    </parallel>
  </target>
</project>
