<?xml version="1.0" encoding="UTF-8"?>
<!-- The statuses that only monsters give. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Status id="shushed" name="Shushed" turns="2" color="cyan">
    <Lore>Violence is permitted, but not just now.</Lore>
    <Skills>
      <Skill on="Attacking"><Damage bonus="8% of Vitality" target="self"/></Skill>
    </Skills>
  </Status>

  <Status id="overreached" name="Overreached" turns="3" color="yellow">
    <Lore>All that follow-through has to go somewhere.</Lore>
    <Skills>
      <Modifier attribute="Defense" bonus="-100%"/>
    </Skills>
  </Status>

  <Status id="pupating" name="Pupating" harmful="false" turns="6" color="green">
    <Lore>It is going through some changes.</Lore>
    <Skills>
      <Skill on="Expired"><Become monster="glow-moth"/><Heal bonus="100% of Vitality"/></Skill>
    </Skills>
  </Status>

  <Status id="reassembling" name="Reassembling" harmful="false" turns="3" control="stun" color="white">
    <Lore>The knee bone is looking for the thigh bone.</Lore>
    <Skills>
      <Skill on="Expired">
        <Become monster="rime-skeleton"/>
        <Heal bonus="40% of Vitality"/>
        <Afflict status="reassembled" target="self"/>
      </Skill>
    </Skills>
  </Status>

  <Status id="reassembled" name="Reassembled" harmful="false" color="grey">
    <Lore>There were some pieces left over. It will not manage that again.</Lore>
  </Status>

  <Status id="hatching" name="Hatching" harmful="false" turns="6" control="root" color="orange">
    <Lore>Something inside has found the door.</Lore>
    <Skills>
      <Skill on="Expired"><Become monster="ruby-drake"/></Skill>
    </Skills>
  </Status>
</Content>
