! Optional arguments of each sort, passed on from one procedure to the next.
program optionals
  implicit none
  integer, allocatable :: missing(:)
  integer, pointer :: nowhere => null()
  call outer()
  call outer(7, label='seven')
  call outer(values=[1, 2, 3], weight=0.5)
  call outer(nowhere, missing)
  print *, clipped([1, 5, 9]), clipped([1, 5, 9], 4)
contains
  subroutine outer(n, values, label, weight)
    integer, optional :: n, values(:)
    character(*), optional :: label
    real, optional, value :: weight
    print *, present(n), present(values), present(label), present(weight)
    call inner(values, label)
    if (present(weight)) print '(f5.2)', weight
  end subroutine
  subroutine inner(values, label)
    integer, optional :: values(0:)
    character(*), optional :: label
    if (present(values)) print *, values(0), ubound(values)
    if (present(label)) print *, label, len(label)
  end subroutine
  elemental integer function clipped(x, limit)
    integer, intent(in) :: x
    integer, intent(in), optional :: limit
    clipped = x
    if (present(limit)) clipped = min(x, limit)
  end function
end program
