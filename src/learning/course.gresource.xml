<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tilewise">
    <file>course.xml</file>
  </gresource>
</gresources>
