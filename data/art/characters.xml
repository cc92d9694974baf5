<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Sprite id="tinker" palette="base">
    ...kkkkkk.......
    ..kBBBBBbk.kkk..
    .kBCc5Cc5bkSSSk.
    .kB++5++55kS1k..
    .k5fffff=5kSssk.
    .kFFkFFkF=kkS1k.
    .kFFkFFkF=kksk..
    ..kFFF=F=k.krk..
    .kURRRRRRukkrk..
    kUuurrbbuuUF=k..
    kUu7rBbb777==k..
    kF=k5yy55kkk4k..
    .kkkBb5b5k..k...
    ..kUu7kUuuk.....
    ..k555k555k.....
    ...kkk.kkk......
  </Sprite>
</Content>
