! Formatted, list-directed, namelist and unformatted input and output, and errors in them.
program formats
  implicit none
  integer :: unit, status, n = 3, values(3)
  real(8) :: x = 12345.678d0
  logical :: flag = .true.
  character(40) :: text
  namelist /settings/ n, flag
  print '(i5, "|", i0, "|", b8.8, "|", z4, "|", sp, i3)', 42, -7, 5, 255, 1
  print '(f12.3, es14.4, en14.3, g12.4)', x, x, x, x
  print 10, 'left', flag, 'right'
10 format(a, t12, l1, 3x, a, /, '--')
  write(*, nml=settings)
  text = '&settings n=9, flag=f /'
  read(text, nml=settings)
  print *, n, flag
  open(newunit=unit, status='scratch', form='unformatted')
  write(unit) [4, 5, 6], x
  rewind(unit)
  read(unit) values
  read(unit, iostat=status) n
  close(unit)
  print *, values, is_iostat_end(status)
  text = 'oops'
  read(text, *, err=20) n
  print *, 'not reached'
20 print *, 'refused'
end program
