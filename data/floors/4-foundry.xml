<?xml version="1.0" encoding="UTF-8"?>
<!-- The Foundry: floors 16 to 20, one profile each. Items are dealt by their own rarity and floors, so none
     is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-16" floor="16" name="The Foundry" tileset="foundry" width="36" height="24">
    <Lore>Nobody has ordered anything in centuries. Production is up.</Lore>
    <Layout style="rooms"/>
    <Monsters count="6-8">
      <Spawn id="cinder-hound" weight="3"/>
      <Spawn id="clockwork-riveter" weight="3"/>
      <Spawn id="goblin-foreman" weight="2"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="giant-leech" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="40" uncommon="32" rare="19" legendary="7"/>
  </Profile>

  <Profile id="floor-17" floor="17" name="The Foundry" tileset="foundry" width="37" height="24">
    <Layout style="rooms"/>
    <Monsters count="7-9">
      <Spawn id="cinder-hound" weight="3"/>
      <Spawn id="clockwork-riveter" weight="3"/>
      <Spawn id="goblin-foreman" weight="2"/>
      <Spawn id="salamander"/>
    </Monsters>
    <Pickups count="3-4">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="39" uncommon="32" rare="19" legendary="7"/>
  </Profile>

  <Profile id="floor-18" floor="18" name="The Foundry" tileset="foundry" width="37" height="24">
    <Layout style="caves"/>
    <Monsters count="7-9">
      <Spawn id="cinder-hound" weight="2"/>
      <Spawn id="clockwork-riveter" weight="2"/>
      <Spawn id="goblin-foreman" weight="3"/>
      <Spawn id="salamander" weight="2"/>
      <Spawn id="walking-boiler" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Rarities common="38" uncommon="33" rare="20" legendary="8"/>
    <Shop common="80" uncommon="110" rare="160" legendary="240"/>
  </Profile>

  <Profile id="floor-19" floor="19" name="The Foundry" tileset="foundry" width="38" height="25">
    <Layout style="rooms"/>
    <Monsters count="8-10">
      <Spawn id="cinder-hound"/>
      <Spawn id="clockwork-riveter"/>
      <Spawn id="goblin-foreman" weight="2"/>
      <Spawn id="salamander" weight="2"/>
      <Spawn id="walking-boiler" weight="2"/>
      <Spawn id="slag-golem" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="37" uncommon="33" rare="20" legendary="8"/>
  </Profile>

  <Profile id="floor-20" floor="20" name="The Foundry" tileset="foundry" width="38" height="25">
    <Lore>The hammering stops. Somebody has noticed that you have no hard hat.</Lore>
    <Layout style="rooms"/>
    <Monsters count="5-7">
      <Spawn id="cinder-hound"/>
      <Spawn id="clockwork-riveter"/>
      <Spawn id="goblin-foreman"/>
      <Spawn id="salamander"/>
      <Spawn id="walking-boiler"/>
      <Spawn id="slag-golem"/>
    </Monsters>
    <Pickups count="3-4">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="fire-brandy"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack"/><Spawn id="gemstone" weight="2"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="1"/>
    <Rarities common="36" uncommon="33" rare="21" legendary="8"/>
    <Boss id="forge-tyrant"/>
  </Profile>
</Content>
