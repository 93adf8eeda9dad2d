// UNCHANGED
pdl_interp.func @rare(%op: !pdl.operation, %types: !pdl.range<type>) {
  %all = pdl_interp.get_results of %op : !pdl.range<value>
  %users = pdl_interp.get_users of %all : !pdl.range<value>
  pdl_interp.foreach %user : !pdl.operation in %users {
    %first = pdl_interp.extract 0 of %types : !pdl.type
    %none = pdl_interp.create_range : !pdl.range<value>
    %unit = pdl_interp.create_attribute unit
    %made = pdl_interp.create_operation "t.a"(%none : !pdl.range<value>) {"a" = %unit} -> (%first : !pdl.type)
    pdl_interp.continue
  } -> ^next
^next:
  pdl_interp.switch_types %types to [[i1], [i1, i2]](^last, ^end) -> ^end
^last:
  pdl_interp.branch ^end
^end:
  pdl_interp.finalize
}
