// UNCHANGED
func.func @all(%t: tensor<?x2xf32>, %e: tensor<?xindex>, %i: index, %p: i1) -> !shape.size {
  %s = shape.shape_of %t : tensor<?x2xf32> -> !shape.shape
  %k = shape.const_shape [1, 2] : tensor<2xindex>
  %n = shape.index_to_size %i
  %pair = shape.with_shape %t, %s : tensor<?x2xf32>, !shape.shape
  %v = shape.value_of %pair : tensor<?x2xf32>
  %as = shape.value_as_shape %e : tensor<?xindex> -> !shape.shape
  %m = shape.meet %s, %as, error = "differ" : !shape.shape, !shape.shape -> !shape.shape
  %lo = shape.min %s, %m : !shape.shape, !shape.shape -> !shape.shape
  %seen = "shape.debug_print"(%lo) : (!shape.shape) -> !shape.shape
  %w = shape.cstr_require %p, "needed"
  shape.assuming %w {
  }
  %r = shape.reduce(%s, %n) : !shape.shape -> !shape.size {
  ^bb0(%at: index, %extent: !shape.size, %most: !shape.size):
    %x = shape.max %extent, %most : !shape.size, !shape.size -> !shape.size
    shape.yield %x : !shape.size
  }
  return %r : !shape.size
}

// -----

// UNCHANGED
module attributes {shape.lib = [@rules]} {
  shape.function_library @rules {
    func @same(%x: !shape.value_shape) -> !shape.shape {
      %s = shape_of %x : !shape.value_shape -> !shape.shape
      return %s : !shape.shape
    }
  } mapping {math.exp = @same}
}
