<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="windows_{{id}}" title="Quiz on windows {{id}}">
<section ident="root_section">
{{#groups}}
<section ident="g{{id}}_{{name}}" title="Question {{name}}">
<selection_ordering><selection>
  <selection_number>1</selection_number>
  <selection_extension><points_per_item>1</points_per_item></selection_extension>
</selection></selection_ordering>
{{#items}}
<item ident="q{{id}}_{{number}}_{{variant}}" title="Question {{number}}, variant {{variant}}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>multiple_choice_question</fieldentry></qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">{{html}}</mattext></material>
    <response_lid ident="response1" rcardinality="Single"><render_choice>
      {{#question.choices}}
      <response_label ident="{{letter}}"><material><mattext texttype="text/html">{{text}}</mattext></material></response_label>
      {{/question.choices}}
    </render_choice></response_lid>
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {{#question.choices}}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">{{letter}}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="{{letter}}_fb"/>
    </respcondition>
    {{/question.choices}}
    <respcondition continue="No">
      <conditionvar><varequal respident="response1">{{question.answer.letter}}</varequal></conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
  </resprocessing>
  {{#question.choices}}
  <itemfeedback ident="{{letter}}_fb"><flow_mat><material><mattext texttype="text/html">{{feedback}}</mattext></material></flow_mat></itemfeedback>
  {{/question.choices}}
</item>
{{/items}}
</section>
{{/groups}}
</section>
</assessment>
</questestinterop>
