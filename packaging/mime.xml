<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kodama-pack">
    <comment>Kodama pack</comment>
    <comment xml:lang="ja">Kodama のパック</comment>
    <!-- So that an archive manager is offered too, and the name wins over the zip's own signature. -->
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.kodama"/>
  </mime-type>
</mime-info>
