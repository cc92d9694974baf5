<?xml version="1.0" encoding="UTF-8"?>
<!-- The events that items talk through. One item raises an event, and every worn item may answer it. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <!-- A kill or a heavy blow. -->
  <Event id="Bloodrush" means="blood has been spilt"/>

  <Event id="Jackpot" means="a long shot came off"/>

  <!-- A foe was crippled or held; `other` is that foe. Never heal or pay on it: it can be farmed. -->
  <Event id="Stagger" means="a foe is off balance"/>
</Content>
