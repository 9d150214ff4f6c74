<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{{#groups}}
<question type="category">
  <category><text>$course$/top/Windows quiz {{id}}/Question {{name}}</text></category>
</question>
{{#items}}
<question type="multichoice">
  <name><text>Question {{number}}, variant {{variant}}</text></name>
  <questiontext format="html"><text>{{html}}</text></questiontext>
  <defaultgrade>1</defaultgrade>
  <single>true</single>
  <shuffleanswers>true</shuffleanswers>
  {{#question.choices}}
  <answer fraction="{{#right}}100{{/right}}{{^right}}0{{/right}}" format="html">
    <text>{{text}}</text>
    <feedback format="html"><text>{{feedback}}</text></feedback>
  </answer>
  {{/question.choices}}
</question>
{{/items}}
{{/groups}}
</quiz>
