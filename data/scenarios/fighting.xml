<?xml version="1.0" encoding="UTF-8"?>
<!-- Examples of testing an item in a fight. Run them with `overladen test`. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <!-- A range allows for a skill that may or may not fire. -->
  <Scenario id="fang-drinks" seed="1">
    <Map>
      #####
      #@a>#
      #####
    </Map>
    <Hero items="leech-fang" health="5"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="rat" health="4"/>
    <Do times="1">east</Do>
    <Expect who="a" alive="false"/>
    <Expect health="5-7" gold="0" attack="12"/>
  </Scenario>

  <!-- Waiting lets the monster strike first. -->
  <Scenario id="hedgehog-pricks">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="hedgehog-cape"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="rat" health="4"/>
    <Do>wait</Do>
    <Expect who="a" health="3"/>
  </Scenario>

  <!-- Cancelling Dying leaves 1 health, and the rest of the skill still runs. -->
  <Scenario id="phoenix-rises-once">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="phoenix-feather" health="1"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="rat"/>
    <Do>wait</Do>
    <Expect alive="true" health="19"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <!-- An effect on `adjacent` reaches the enemy behind you too. -->
  <Scenario id="pan-hits-the-crowd">
    <Map>
      #####
      #b@a#
      #####
    </Map>
    <Hero items="frying-pan"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="rat"/>
    <Place at="b" monster="rat" health="2"/>
    <Do>east</Do>
    <Expect who="b" alive="false"/>
  </Scenario>

  <!-- One item raises Bloodrush, and another answers it: 3 health, or 6 if the chalice raises it too. -->
  <Scenario id="apron-feeds-chalice">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="butchers-apron crimson-chalice" health="10"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="rat"/>
    <Do>east</Do>
    <Expect health="13-16"/>
  </Scenario>
</Content>
