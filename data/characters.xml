<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes. Their attributes are permanent; everything else comes from what they wear. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Character id="tinker" name="Tinker">
    <Lore>Came down to fix a pipe, and has never left anything lying on a floor.</Lore>
    <Attributes><Attack>6</Attack><Defense>2</Defense><Vitality>40</Vitality></Attributes>
  </Character>
</Content>
