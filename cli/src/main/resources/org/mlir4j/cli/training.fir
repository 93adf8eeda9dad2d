!point = !fir.type<_QMmTpoint{x:f32,name:!fir.char<1,4>}>
!list = !fir.box<!fir.heap<!fir.array<?xf32>>>
fir.global linkonce_odr @_QMmE.dt.point constant target : !point {
  %0 = fir.undefined !point
  %1 = fir.string_lit "none"(4) : !fir.char<1,4>
  %2 = fir.insert_value %0, %1, ["name", !point] : (!point, !fir.char<1,4>) -> !point
  fir.has_value %2 : !point
}
func.func @_QPmake(%name: !fir.boxchar<1> {fir.bindc_name = "name"}, %z: complex<f32>) -> !point {
  %0 = fir.alloca !point
  %1:2 = fir.unboxchar %name : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %2 = fir.mulc %z, %z : complex<f32>
  %3 = fir.extract_value %2, [0 : index] : (complex<f32>) -> f32
  %4 = fir.coordinate_of %0, x : (!fir.ref<!point>) -> !fir.ref<f32>
  fir.store %3 to %4 : !fir.ref<f32>
  %5 = fir.load %0 : !fir.ref<!point>
  return %5 : !point
}
func.func @_QPcopy(%a: !fir.box<!fir.array<?xf32>>, %name: !fir.boxchar<1>, %z: complex<f32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %scope = fir.dummy_scope : !fir.dscope
  %0 = fir.declare %a dummy_scope %scope {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "a"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?xf32>>
  %1:3 = fir.box_dims %0, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
  %2 = fir.slice %c1, %1#1, %c1 : (index, index, index) -> !fir.slice<1>
  %3 = fir.rebox %0 [%2] : (!fir.box<!fir.array<?xf32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  %4 = fir.allocmem !fir.array<?xf32>, %1#1
  %5 = fir.shape %1#1 : (index) -> !fir.shape<1>
  %6 = fir.embox %4(%5) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !list
  %7 = fir.alloca !list
  %8 = fir.declare %7 {uniq_name = "b"} : (!fir.ref<!list>) -> !fir.ref<!list>
  fir.store %6 to %8 : !fir.ref<!list>
  fir.do_loop %i = %c1 to %1#1 step %c1 unordered {
    %from = fir.array_coor %3 %i : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
    %x = fir.load %from : !fir.ref<f32>
    %box = fir.load %8 : !fir.ref<!list>
    %base = fir.box_addr %box : (!list) -> !fir.heap<!fir.array<?xf32>>
    %to = fir.array_coor %base(%5) %i : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    fir.store %x to %to : !fir.ref<f32>
  }
  %9 = fir.is_present %a : (!fir.box<!fir.array<?xf32>>) -> i1
  fir.if %9 {
    %place = fir.alloca !point
    %made = fir.call @_QPmake(%name, %z) fastmath<contract> : (!fir.boxchar<1>, complex<f32>) -> !point
    fir.save_result %made to %place : !point, !fir.ref<!point>
    %box = fir.embox %place : (!fir.ref<!point>) -> !fir.box<!point>
    fir.call @print(%box) : (!fir.box<!point>) -> ()
  }
  fir.freemem %4 : !fir.heap<!fir.array<?xf32>>
  %10 = fir.convert %1#1 : (index) -> i32
  return %10 : i32
}
func.func private @print(!fir.box<!point>) attributes {fir.runtime}
